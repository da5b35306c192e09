package dev.jspirv.frontend.objects.elsewhere;

/** Has members that a subclass in another package cannot override. */
public class Account {
  int fee() {
    return 2;
  }

  protected int bonus() {
    return 5;
  }

  public int balance(int paid) {
    return paid - fee() + bonus();
  }

  /** Opens {@code fee} to all, so that overriding it from afar overrides the hidden one too. */
  public static class Open extends Account {
    @Override
    public int fee() {
      return 3;
    }
  }
}
