package dev.jspirv.bench.library;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Draws the ratios to CUDA as bars, and the race against the JVM as lines, in one SVG. */
final class Plot {
  private static final List<String> COLOURS = List.of("#1b6ca8", "#d9822b", "#2e8b57", "#a23b72");
  private static final int TOP = 56;
  private static final int BOTTOM = 346;
  private static final int BARS_LEFT = 130;
  private static final int LINES_LEFT = 500;
  private static final int LINES_WIDTH = 290;

  private final StringBuilder svg = new StringBuilder();

  private Plot() {}

  static String draw(String device, Map<String, Double> ratios, List<HostRace.Result> races) {
    Plot plot = new Plot();
    plot.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 870 400' font-family='sans-serif' font-size='12'>");
    plot.add("<rect width='870' height='400' fill='white'/>");
    plot.text(10, 18, "start", "black", device.replace("&", "&amp;").replace("<", "&lt;"));
    plot.bars(ratios);
    plot.lines(races);
    return plot.svg + "</svg>\n";
  }

  private void bars(Map<String, Double> ratios) {
    text(BARS_LEFT, 42, "start", "black", "Speed as a multiple of the CUDA peer's");
    double unit = 250 / Math.max(1, Collections.max(ratios.values()));
    double step = (BOTTOM - TOP) / (double) ratios.size();
    line(BARS_LEFT + unit, TOP, BARS_LEFT + unit, BOTTOM + 4, "#555");
    text(BARS_LEFT + unit, BOTTOM + 18, "middle", "black", "1×");
    double y = TOP;
    for (Map.Entry<String, Double> ratio : ratios.entrySet()) {
      double width = unit * ratio.getValue();
      add(
          "<rect x='%d' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>",
          BARS_LEFT, y + 3, width, step - 6, COLOURS.getFirst());
      text(BARS_LEFT - 6, y + step / 2 + 4, "end", "black", ratio.getKey());
      text(
          BARS_LEFT + 6,
          y + step / 2 + 4,
          "start",
          "white",
          String.format(Locale.ROOT, "%.2f", ratio.getValue()));
      y += step;
    }
  }

  private void lines(List<HostRace.Result> races) {
    text(LINES_LEFT, 42, "start", "black", "Speed-up over parallel Java, transfers included");
    int least = races.getFirst().log2Size();
    double step = LINES_WIDTH / (double) Math.max(1, races.getLast().log2Size() - least);
    for (String level : List.of("0.01", "0.1", "1", "10", "100")) {
      double y = height(Double.parseDouble(level));
      line(LINES_LEFT, y, LINES_LEFT + LINES_WIDTH, y, level.equals("1") ? "#555" : "#ddd");
      text(LINES_LEFT - 6, y + 4, "end", "black", level + "×");
    }
    races.stream()
        .map(HostRace.Result::log2Size)
        .distinct()
        .forEach(
            size ->
                text(
                    LINES_LEFT + step * (size - least),
                    BOTTOM + 18,
                    "middle",
                    "black",
                    size.toString()));
    text(
        LINES_LEFT + LINES_WIDTH / 2.0,
        BOTTOM + 38,
        "middle",
        "black",
        "log₂ of the number of ints");
    List<String> names = races.stream().map(HostRace.Result::name).distinct().toList();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      String points =
          races.stream()
              .filter(race -> race.name().equals(name))
              .map(
                  race ->
                      String.format(
                          Locale.ROOT,
                          "%.1f,%.1f",
                          LINES_LEFT + step * (race.log2Size() - least),
                          height(race.speedUp())))
              .collect(Collectors.joining(" "));
      add(
          "<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>",
          points, COLOURS.get(i));
      text(LINES_LEFT + LINES_WIDTH + 10, TOP + 14 + 18 * i, "start", COLOURS.get(i), name);
    }
  }

  private static double height(double speedUp) {
    return (TOP + BOTTOM) / 2.0 - Math.clamp(Math.log10(speedUp), -2, 2) * (BOTTOM - TOP) / 4;
  }

  private void line(double x1, double y1, double x2, double y2, String colour) {
    add("<path d='M%.1f %.1fL%.1f %.1f' stroke='%s'/>", x1, y1, x2, y2, colour);
  }

  private void text(double x, double y, String anchor, String colour, String text) {
    add("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>", x, y, anchor, colour, text);
  }

  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
