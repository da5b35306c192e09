package dev.jspirv.conformance.javaobjects.grammar;

import dev.jspirv.conformance.generate.Choices;
import java.util.EnumSet;
import java.util.Set;

/**
 * A part of the grammar that only some programs use. That keeps one fault, or one refusal, from
 * hiding all the others; it is the swarm testing of Groce et al. (2012).
 */
enum Feature {
  LAMBDAS_OF_OWN_INTERFACES(2),
  STATIC_BLOCKS(3),
  MUTABLE_FIELDS(2),
  MERGES_OF_MUTABLE_OBJECTS(3),
  RARE_THROWS(8),

  // One of these makes its productions far likelier.
  LINKED_OBJECTS(6),
  EQUALITY(6),
  CONSTANTS_OF_THEIR_OWN_CLASS(6),

  // A kernel that uses one of these may well be refused.
  TRY(14),

  IDENTITY_OF_OBJECTS(14),
  TYPE_TESTS_OF_LAMBDAS(14),
  STORES_OF_ARRAYS(14),
  CYCLES_OF_INITIALISERS(14);

  private final int oneIn;

  Feature(int oneIn) {
    this.oneIn = oneIn;
  }

  static Set<Feature> choose(Choices choices) {
    Set<Feature> chosen = EnumSet.noneOf(Feature.class);
    for (Feature feature : values()) {
      if (choices.oneIn(feature.oneIn)) chosen.add(feature);
    }
    return chosen;
  }
}
