// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code OpenCL.std}. */
public enum OpenClStd implements ExtInstruction {
  /** {@code acos IdRef}. */
  acos(0),
  /** {@code acosh IdRef}. */
  acosh(1),
  /** {@code acospi IdRef}. */
  acospi(2),
  /** {@code asin IdRef}. */
  asin(3),
  /** {@code asinh IdRef}. */
  asinh(4),
  /** {@code asinpi IdRef}. */
  asinpi(5),
  /** {@code atan IdRef}. */
  atan(6),
  /** {@code atan2 IdRef IdRef}. */
  atan2(7),
  /** {@code atanh IdRef}. */
  atanh(8),
  /** {@code atanpi IdRef}. */
  atanpi(9),
  /** {@code atan2pi IdRef IdRef}. */
  atan2pi(10),
  /** {@code cbrt IdRef}. */
  cbrt(11),
  /** {@code ceil IdRef}. */
  ceil(12),
  /** {@code copysign IdRef IdRef}. */
  copysign(13),
  /** {@code cos IdRef}. */
  cos(14),
  /** {@code cosh IdRef}. */
  cosh(15),
  /** {@code cospi IdRef}. */
  cospi(16),
  /** {@code erfc IdRef}. */
  erfc(17),
  /** {@code erf IdRef}. */
  erf(18),
  /** {@code exp IdRef}. */
  exp(19),
  /** {@code exp2 IdRef}. */
  exp2(20),
  /** {@code exp10 IdRef}. */
  exp10(21),
  /** {@code expm1 IdRef}. */
  expm1(22),
  /** {@code fabs IdRef}. */
  fabs(23),
  /** {@code fdim IdRef IdRef}. */
  fdim(24),
  /** {@code floor IdRef}. */
  floor(25),
  /** {@code fma IdRef IdRef IdRef}. */
  fma(26),
  /** {@code fmax IdRef IdRef}. */
  fmax(27),
  /** {@code fmin IdRef IdRef}. */
  fmin(28),
  /** {@code fmod IdRef IdRef}. */
  fmod(29),
  /** {@code fract IdRef IdRef}. */
  fract(30),
  /** {@code frexp IdRef IdRef}. */
  frexp(31),
  /** {@code hypot IdRef IdRef}. */
  hypot(32),
  /** {@code ilogb IdRef}. */
  ilogb(33),
  /** {@code ldexp IdRef IdRef}. */
  ldexp(34),
  /** {@code lgamma IdRef}. */
  lgamma(35),
  /** {@code lgamma_r IdRef IdRef}. */
  lgamma_r(36),
  /** {@code log IdRef}. */
  log(37),
  /** {@code log2 IdRef}. */
  log2(38),
  /** {@code log10 IdRef}. */
  log10(39),
  /** {@code log1p IdRef}. */
  log1p(40),
  /** {@code logb IdRef}. */
  logb(41),
  /** {@code mad IdRef IdRef IdRef}. */
  mad(42),
  /** {@code maxmag IdRef IdRef}. */
  maxmag(43),
  /** {@code minmag IdRef IdRef}. */
  minmag(44),
  /** {@code modf IdRef IdRef}. */
  modf(45),
  /** {@code nan IdRef}. */
  nan(46),
  /** {@code nextafter IdRef IdRef}. */
  nextafter(47),
  /** {@code pow IdRef IdRef}. */
  pow(48),
  /** {@code pown IdRef IdRef}. */
  pown(49),
  /** {@code powr IdRef IdRef}. */
  powr(50),
  /** {@code remainder IdRef IdRef}. */
  remainder(51),
  /** {@code remquo IdRef IdRef IdRef}. */
  remquo(52),
  /** {@code rint IdRef}. */
  rint(53),
  /** {@code rootn IdRef IdRef}. */
  rootn(54),
  /** {@code round IdRef}. */
  round(55),
  /** {@code rsqrt IdRef}. */
  rsqrt(56),
  /** {@code sin IdRef}. */
  sin(57),
  /** {@code sincos IdRef IdRef}. */
  sincos(58),
  /** {@code sinh IdRef}. */
  sinh(59),
  /** {@code sinpi IdRef}. */
  sinpi(60),
  /** {@code sqrt IdRef}. */
  sqrt(61),
  /** {@code tan IdRef}. */
  tan(62),
  /** {@code tanh IdRef}. */
  tanh(63),
  /** {@code tanpi IdRef}. */
  tanpi(64),
  /** {@code tgamma IdRef}. */
  tgamma(65),
  /** {@code trunc IdRef}. */
  trunc(66),
  /** {@code half_cos IdRef}. */
  half_cos(67),
  /** {@code half_divide IdRef IdRef}. */
  half_divide(68),
  /** {@code half_exp IdRef}. */
  half_exp(69),
  /** {@code half_exp2 IdRef}. */
  half_exp2(70),
  /** {@code half_exp10 IdRef}. */
  half_exp10(71),
  /** {@code half_log IdRef}. */
  half_log(72),
  /** {@code half_log2 IdRef}. */
  half_log2(73),
  /** {@code half_log10 IdRef}. */
  half_log10(74),
  /** {@code half_powr IdRef IdRef}. */
  half_powr(75),
  /** {@code half_recip IdRef}. */
  half_recip(76),
  /** {@code half_rsqrt IdRef}. */
  half_rsqrt(77),
  /** {@code half_sin IdRef}. */
  half_sin(78),
  /** {@code half_sqrt IdRef}. */
  half_sqrt(79),
  /** {@code half_tan IdRef}. */
  half_tan(80),
  /** {@code native_cos IdRef}. */
  native_cos(81),
  /** {@code native_divide IdRef IdRef}. */
  native_divide(82),
  /** {@code native_exp IdRef}. */
  native_exp(83),
  /** {@code native_exp2 IdRef}. */
  native_exp2(84),
  /** {@code native_exp10 IdRef}. */
  native_exp10(85),
  /** {@code native_log IdRef}. */
  native_log(86),
  /** {@code native_log2 IdRef}. */
  native_log2(87),
  /** {@code native_log10 IdRef}. */
  native_log10(88),
  /** {@code native_powr IdRef IdRef}. */
  native_powr(89),
  /** {@code native_recip IdRef}. */
  native_recip(90),
  /** {@code native_rsqrt IdRef}. */
  native_rsqrt(91),
  /** {@code native_sin IdRef}. */
  native_sin(92),
  /** {@code native_sqrt IdRef}. */
  native_sqrt(93),
  /** {@code native_tan IdRef}. */
  native_tan(94),
  /** {@code fclamp IdRef IdRef IdRef}. */
  fclamp(95),
  /** {@code degrees IdRef}. */
  degrees(96),
  /** {@code fmax_common IdRef IdRef}. */
  fmax_common(97),
  /** {@code fmin_common IdRef IdRef}. */
  fmin_common(98),
  /** {@code mix IdRef IdRef IdRef}. */
  mix(99),
  /** {@code radians IdRef}. */
  radians(100),
  /** {@code step IdRef IdRef}. */
  step(101),
  /** {@code smoothstep IdRef IdRef IdRef}. */
  smoothstep(102),
  /** {@code sign IdRef}. */
  sign(103),
  /** {@code cross IdRef IdRef}. */
  cross(104),
  /** {@code distance IdRef IdRef}. */
  distance(105),
  /** {@code length IdRef}. */
  length(106),
  /** {@code normalize IdRef}. */
  normalize(107),
  /** {@code fast_distance IdRef IdRef}. */
  fast_distance(108),
  /** {@code fast_length IdRef}. */
  fast_length(109),
  /** {@code fast_normalize IdRef}. */
  fast_normalize(110),
  /** {@code s_abs IdRef}. */
  s_abs(141),
  /** {@code s_abs_diff IdRef IdRef}. */
  s_abs_diff(142),
  /** {@code s_add_sat IdRef IdRef}. */
  s_add_sat(143),
  /** {@code u_add_sat IdRef IdRef}. */
  u_add_sat(144),
  /** {@code s_hadd IdRef IdRef}. */
  s_hadd(145),
  /** {@code u_hadd IdRef IdRef}. */
  u_hadd(146),
  /** {@code s_rhadd IdRef IdRef}. */
  s_rhadd(147),
  /** {@code u_rhadd IdRef IdRef}. */
  u_rhadd(148),
  /** {@code s_clamp IdRef IdRef IdRef}. */
  s_clamp(149),
  /** {@code u_clamp IdRef IdRef IdRef}. */
  u_clamp(150),
  /** {@code clz IdRef}. */
  clz(151),
  /** {@code ctz IdRef}. */
  ctz(152),
  /** {@code s_mad_hi IdRef IdRef IdRef}. */
  s_mad_hi(153),
  /** {@code u_mad_sat IdRef IdRef IdRef}. */
  u_mad_sat(154),
  /** {@code s_mad_sat IdRef IdRef IdRef}. */
  s_mad_sat(155),
  /** {@code s_max IdRef IdRef}. */
  s_max(156),
  /** {@code u_max IdRef IdRef}. */
  u_max(157),
  /** {@code s_min IdRef IdRef}. */
  s_min(158),
  /** {@code u_min IdRef IdRef}. */
  u_min(159),
  /** {@code s_mul_hi IdRef IdRef}. */
  s_mul_hi(160),
  /** {@code rotate IdRef IdRef}. */
  rotate(161),
  /** {@code s_sub_sat IdRef IdRef}. */
  s_sub_sat(162),
  /** {@code u_sub_sat IdRef IdRef}. */
  u_sub_sat(163),
  /** {@code u_upsample IdRef IdRef}. */
  u_upsample(164),
  /** {@code s_upsample IdRef IdRef}. */
  s_upsample(165),
  /** {@code popcount IdRef}. */
  popcount(166),
  /** {@code s_mad24 IdRef IdRef IdRef}. */
  s_mad24(167),
  /** {@code u_mad24 IdRef IdRef IdRef}. */
  u_mad24(168),
  /** {@code s_mul24 IdRef IdRef}. */
  s_mul24(169),
  /** {@code u_mul24 IdRef IdRef}. */
  u_mul24(170),
  /** {@code vloadn IdRef IdRef LiteralInteger}. */
  vloadn(171),
  /** {@code vstoren IdRef IdRef IdRef}. */
  vstoren(172),
  /** {@code vload_half IdRef IdRef}. */
  vload_half(173),
  /** {@code vload_halfn IdRef IdRef LiteralInteger}. */
  vload_halfn(174),
  /** {@code vstore_half IdRef IdRef IdRef}. */
  vstore_half(175),
  /** {@code vstore_half_r IdRef IdRef IdRef FPRoundingMode}. */
  vstore_half_r(176),
  /** {@code vstore_halfn IdRef IdRef IdRef}. */
  vstore_halfn(177),
  /** {@code vstore_halfn_r IdRef IdRef IdRef FPRoundingMode}. */
  vstore_halfn_r(178),
  /** {@code vloada_halfn IdRef IdRef LiteralInteger}. */
  vloada_halfn(179),
  /** {@code vstorea_halfn IdRef IdRef IdRef}. */
  vstorea_halfn(180),
  /** {@code vstorea_halfn_r IdRef IdRef IdRef FPRoundingMode}. */
  vstorea_halfn_r(181),
  /** {@code shuffle IdRef IdRef}. */
  shuffle(182),
  /** {@code shuffle2 IdRef IdRef IdRef}. */
  shuffle2(183),
  /** {@code printf IdRef IdRef*}. */
  printf(184),
  /** {@code prefetch IdRef IdRef}. */
  prefetch(185),
  /** {@code bitselect IdRef IdRef IdRef}. */
  bitselect(186),
  /** {@code select IdRef IdRef IdRef}. */
  select(187),
  /** {@code u_abs IdRef}. */
  u_abs(201),
  /** {@code u_abs_diff IdRef IdRef}. */
  u_abs_diff(202),
  /** {@code u_mul_hi IdRef IdRef}. */
  u_mul_hi(203),
  /** {@code u_mad_hi IdRef IdRef IdRef}. */
  u_mad_hi(204),
  ;

  private static final OpenClStd[] ALL = values();

  private final int value;

  OpenClStd(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<OpenClStd> fromValue(int value) {
    int row = Grammar.set(1).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<OpenClStd> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(1).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.OpenClStd;
  }
}
