package dev.jspirv.conformance.irprograms.model;

/** The subgroup operations. */
public enum SubgroupAction {
  ELECT,
  ALL,
  ANY,
  ALL_EQUAL,
  BALLOT,
  BALLOT_COUNT,
  BALLOT_INCLUSIVE_COUNT,
  BALLOT_EXCLUSIVE_COUNT,
  BALLOT_LSB,
  BALLOT_MSB,
  BALLOT_BIT,
  BROADCAST,
  BROADCAST_FIRST,
  SHUFFLE,
  SHUFFLE_XOR,
  SHUFFLE_UP,
  SHUFFLE_DOWN,
  REDUCE,
  INCLUSIVE_SCAN,
  EXCLUSIVE_SCAN
}
