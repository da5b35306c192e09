package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.CHECKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Immutable objects with no {@code equals}, which only their identity tells apart. */
class IdentityTest {
  static final class Team {
    final int size;

    Team(int size) {
      this.size = size;
    }
  }

  static final class Switch {
    static final Switch ON = new Switch(1);
    static final Switch OFF = new Switch(1);

    final int cost;

    private Switch(int cost) {
      this.cost = cost;
    }
  }

  static final class Player {
    Team team = new Team(1);
    Switch state = Switch.OFF;
  }

  static class Coach {
    Team pick(Team team) {
      return team;
    }
  }

  static final class Founder extends Coach {
    @Override
    Team pick(Team team) {
      return new Team(team.size + 1);
    }
  }

  @Test
  void thoseThatABodyOnlyMovesComeBackAsThemselves() {
    Team[] teams = {new Team(1), new Team(1)};
    Player[] players = {new Player(), new Player()};
    CHECKER.forEach(2, i -> players[i].team = teams[1 - i]);
    assertThat(List.of(players[1].team, players[0].team)).containsExactly(teams);

    Team first = teams[0];
    CHECKER.forEach(2, i -> teams[i] = first);
    assertThat(teams).containsOnly(first);

    CHECKER.forEach(1, i -> players[i].state = Switch.ON);
    assertThat(players[0].state).isSameAs(Switch.ON);
  }

  @Test
  void aLaterCallMayStillMakeSome() {
    Team team = new Team(5);
    Player[] players = {new Player()};
    for (Coach coach : List.of(new Coach(), new Founder())) {
      CHECKER.forEach(1, i -> players[i].team = coach.pick(team));
      assertThat(players[0].team.size).isEqualTo(coach.pick(team).size);
    }
  }

  @Test
  void constantsThatCopiesCannotTellApartAreRefused() {
    Player[] players = {new Player()};
    assertThatThrownBy(
            () -> CHECKER.forEach(1, i -> players[i].state = i == 0 ? Switch.ON : new Switch(2)))
        .hasMessageContaining("two of its constants hold the same values");
    Switch[] states = {Switch.OFF};
    assertThatThrownBy(
            () -> CHECKER.forEach(1, i -> states[i] = i == 0 ? Switch.ON : new Switch(2)))
        .hasMessageContaining("two of its constants hold the same values");
  }
}
