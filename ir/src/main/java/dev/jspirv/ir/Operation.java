package dev.jspirv.ir;

/**
 * The operations without effects, for {@link Value#apply} and {@link Code#apply}. The operand types
 * choose the opcode. Unless a constant says otherwise, operands have one type, vectors are treated
 * component by component, and a scalar beside a vector stands for that vector filled with it.
 */
public enum Operation {
  /** The sum; integers wrap. Also of two matrices. */
  ADD,
  /** The difference; integers wrap. Also of two matrices. */
  SUB,
  /** The product; integers wrap. With a matrix operand, the product of linear algebra. */
  MUL,
  /**
   * The quotient, rounded toward zero for integers; undefined for an integer 0 and for MIN / -1.
   */
  DIV,
  /**
   * The remainder with the sign of the dividend, for negative integers too; undefined where DIV is.
   */
  REM,
  /**
   * The remainder with the sign of the divisor, for negative integers too; undefined where DIV is.
   */
  MOD,
  /** The negation of a number or a matrix. */
  NEG,
  /**
   * The upper half of the full product of two 32-bit or 64-bit integers; MUL gives the lower half.
   */
  MUL_HIGH,
  /** Bitwise or logical and; both operands are already evaluated. */
  AND,
  /** Bitwise or logical or; both operands are already evaluated. */
  OR,
  /** Bitwise or logical exclusive or. */
  XOR,
  /** Bitwise or logical complement. */
  NOT,
  /** Shift left by an integer of any type; undefined unless the count is below the width. */
  SHL,
  /** Shift right, arithmetic if the first operand is signed; the count is as for SHL. */
  SHR,
  /** Shift right, filling with zeros whatever the type; the count is as for SHL. */
  SHR_LOGICAL,
  /** The number of set bits of a 32-bit integer, in its type. */
  BIT_COUNT,
  /** The bits of a 32-bit integer in reverse order. */
  BIT_REVERSE,
  /** The position of the lowest set bit of a 32-bit integer, in its type; all ones for 0. */
  FIND_LSB,
  /**
   * The position of the highest bit of a 32-bit integer that is set (for a negative i32: clear), in
   * its type; all ones if none.
   */
  FIND_MSB,
  /**
   * Of (32-bit base, scalar offset, scalar count): that field, sign-extended if the base is signed.
   */
  BIT_EXTRACT,
  /** Of (32-bit base, insert, scalar offset, scalar count): the base with that field replaced. */
  BIT_INSERT,
  /** Equal; false for NaN. */
  EQ,
  /** Not equal; true for NaN. */
  NE,
  /** Less; false for NaN. */
  LT,
  /** Less or equal; false for NaN. */
  LE,
  /** Greater; false for NaN. */
  GT,
  /** Greater or equal; false for NaN. */
  GE,
  /** Of floats: equal, or either is NaN. */
  EQ_UNORDERED,
  /** Of floats: not equal, and neither is NaN. */
  NE_ORDERED,
  /** Of floats: less, or either is NaN. */
  LT_UNORDERED,
  /** Of floats: less or equal, or either is NaN. */
  LE_UNORDERED,
  /** Of floats: greater, or either is NaN. */
  GT_UNORDERED,
  /** Of floats: greater or equal, or either is NaN. */
  GE_UNORDERED,
  /** Whether a float is NaN. */
  IS_NAN,
  /** Whether a float is infinite. */
  IS_INF,
  /**
   * Of (condition, a, b): a where the condition holds, else b. A scalar condition selects values of
   * any type.
   */
  SELECT,
  /** Whether any component of a bool vector is true. */
  ANY,
  /** Whether every component of a bool vector is true. */
  ALL,
  /** The dot product of two float vectors. */
  DOT,
  /** Of two 32-bit integers, each four signed bytes: the sum of the four products, as an i32. */
  DOT_4X8_SIGNED,
  /** Of two 32-bit integers, each four unsigned bytes: the sum of the four products, as a u32. */
  DOT_4X8_UNSIGNED,
  /** Like DOT_4X8_SIGNED, with the bytes of the second operand unsigned. */
  DOT_4X8_MIXED,
  /** The transpose of a matrix. */
  TRANSPOSE,
  /** The matrix that a float column vector times a row vector makes. */
  OUTER_PRODUCT,
  /** The determinant of a square matrix. */
  DETERMINANT,
  /** The inverse of a square matrix. */
  INVERSE,
  /** The magnitude of a signed integer or a float. */
  ABS,
  /** The sign of a signed integer or a float: -1, 0 or 1. */
  SIGN,
  /** The smaller number; undefined for NaN. */
  MIN,
  /** The larger number; undefined for NaN. */
  MAX,
  /** Of (x, low, high): x held within the bounds; undefined if low is above high. */
  CLAMP,
  /** The smaller float, or the one that is not NaN. */
  NMIN,
  /** The larger float, or the one that is not NaN. */
  NMAX,
  /** CLAMP by NMIN and NMAX. */
  NCLAMP,
  /** The nearest whole float; the device chooses the direction of halves. */
  ROUND,
  /** The nearest whole float, halves to even. */
  ROUND_EVEN,
  /** The nearest whole float toward zero. */
  TRUNC,
  /** The nearest whole float at or below. */
  FLOOR,
  /** The nearest whole float at or above. */
  CEIL,
  /** A float less its floor. */
  FRACT,
  /** The square root. */
  SQRT,
  /** The reciprocal of the square root. */
  INVERSE_SQRT,
  /** Of floats (a, b, c): a * b + c, which the device may or may not fuse. */
  FMA,
  /** Of floats (a, b, t): a * (1 - t) + b * t. */
  MIX,
  /** Of floats (edge, x): 0 below the edge, else 1. */
  STEP,
  /** Of floats (low, high, x): Hermite interpolation from 0 to 1. */
  SMOOTH_STEP,
  /** A float split into a struct with the fields {@code fraction} and {@code whole}. */
  MODF,
  /** A float split into a struct with the fields {@code significand} and {@code exponent} (i32). */
  FREXP,
  /** Of (float, i32): the float times two to that power. */
  LDEXP,
  /** Degrees to radians, in f16 or f32. */
  RADIANS,
  /** Radians to degrees, in f16 or f32. */
  DEGREES,
  /** The sine, in f16 or f32. */
  SIN,
  /** The cosine, in f16 or f32. */
  COS,
  /** The tangent, in f16 or f32. */
  TAN,
  /** The arc sine, in f16 or f32. */
  ASIN,
  /** The arc cosine, in f16 or f32. */
  ACOS,
  /** The arc tangent, in f16 or f32. */
  ATAN,
  /** The hyperbolic sine, in f16 or f32. */
  SINH,
  /** The hyperbolic cosine, in f16 or f32. */
  COSH,
  /** The hyperbolic tangent, in f16 or f32. */
  TANH,
  /** The inverse hyperbolic sine, in f16 or f32. */
  ASINH,
  /** The inverse hyperbolic cosine, in f16 or f32. */
  ACOSH,
  /** The inverse hyperbolic tangent, in f16 or f32. */
  ATANH,
  /** Of (y, x): the angle of that point, in f16 or f32. */
  ATAN2,
  /** Of (x, y): x to the power y, in f16 or f32; undefined for a negative x. */
  POW,
  /** The natural exponential, in f16 or f32. */
  EXP,
  /** The natural logarithm, in f16 or f32. */
  LOG,
  /** Two to a power, in f16 or f32. */
  EXP2,
  /** The logarithm to base two, in f16 or f32. */
  LOG2,
  /** The Euclidean length of a float vector or scalar. */
  LENGTH,
  /** The length of the difference. */
  DISTANCE,
  /** The cross product of two float vectors of three components. */
  CROSS,
  /** The vector of length 1 in the same direction. */
  NORMALIZE,
  /** Of (n, incident, reference): n if the dot product of the last two is negative, else -n. */
  FACE_FORWARD,
  /** Of (incident, normal): the reflected direction. */
  REFLECT,
  /** Of (incident, normal, scalar ratio): the refracted direction. */
  REFRACT,
  /** Four f32 in [-1, 1] to one u32. */
  PACK_SNORM_4X8,
  /** Four f32 in [0, 1] to one u32. */
  PACK_UNORM_4X8,
  /** Two f32 in [-1, 1] to one u32. */
  PACK_SNORM_2X16,
  /** Two f32 in [0, 1] to one u32. */
  PACK_UNORM_2X16,
  /** Two f32, as f16, to one u32. */
  PACK_HALF_2X16,
  /** Two u32, low first, to the f64 with those bits. */
  PACK_DOUBLE_2X32,
  /** One u32 to four f32 in [-1, 1]. */
  UNPACK_SNORM_4X8,
  /** One u32 to four f32 in [0, 1]. */
  UNPACK_UNORM_4X8,
  /** One u32 to two f32 in [-1, 1]. */
  UNPACK_SNORM_2X16,
  /** One u32 to two f32 in [0, 1]. */
  UNPACK_UNORM_2X16,
  /** One u32, as two f16, to two f32. */
  UNPACK_HALF_2X16,
  /** The bits of an f64 as two u32, low first. */
  UNPACK_DOUBLE_2X32
}
