package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that NAME=VALUE words give to a kernel's parameters. */
final class NamedArguments {
  private static final Pattern INDEXED = Pattern.compile("(.+)\\[([0-9]{1,6})]");
  private static final String SAME = "same:";

  private final NamedParameters parameters;
  private final Map<Place, HostValue> values = new LinkedHashMap<>();

  /** A parameter, or one descriptor of an array of them. */
  private record Place(int parameter, int index) {}

  private NamedArguments(NamedParameters parameters) {
    this.parameters = parameters;
  }

  /** Reads every word, and refuses a kernel that would be left without an argument. */
  static NamedArguments read(NamedParameters parameters, List<String> words) {
    NamedArguments arguments = readOnly(parameters, words, parameter -> true);
    List<String> missing = new ArrayList<>();
    for (EntryParameter parameter : parameters.all()) {
      int given = arguments.valuesOf(parameter).size();
      int wanted =
          parameter instanceof EntryParameter.Resource r ? Math.max(1, r.binding().count()) : 1;
      boolean isIndexed =
          parameter instanceof EntryParameter.Resource r && r.binding().count() != 1;
      if (arguments.hasGap(parameter, given)
          || (given < wanted && (given > 0 || parameter.required()))) {
        missing.add(parameter.label() + (isIndexed ? "[" + given + "]" : ""));
      }
    }
    if (!missing.isEmpty()) {
      throw parameters.misuse("got no NAME=VALUE for " + String.join(", ", missing));
    }
    return arguments;
  }

  private boolean hasGap(EntryParameter parameter, int beforeGap) {
    int position = parameters.all().indexOf(parameter);
    return values.keySet().stream()
        .anyMatch(at -> at.parameter == position && at.index > beforeGap);
  }

  /** The bits of the specialization constants alone, by SpecId: other types can depend on them. */
  static Map<Integer, Long> constants(NamedParameters parameters, List<String> words) {
    NamedArguments arguments =
        readOnly(parameters, words, EntryParameter.Constant.class::isInstance);
    Map<Integer, Long> bits = new HashMap<>();
    for (EntryParameter parameter : parameters.all()) {
      if (!(parameter instanceof EntryParameter.Constant(var constant))) continue;
      Optional<Data> data = arguments.dataOf(parameter);
      if (data.isEmpty()) continue;
      long value = ScalarValues.get(data.get().bytes(), 0, constant.type());
      Long earlier = bits.put(constant.specId(), value);
      if (earlier != null && earlier != value) {
        throw Failure.usage(
                "shares the SpecId %d with another constant, so they have one value: set only one of them"
                    .formatted(constant.specId()))
            .at(parameter.label());
      }
    }
    return bits;
  }

  private static NamedArguments readOnly(
      NamedParameters parameters, List<String> words, Predicate<EntryParameter> wanted) {
    NamedArguments arguments = new NamedArguments(parameters);
    for (String word : words) {
      int equals = word.indexOf('=');
      if (equals < 1) throw Failure.usage("'" + word + "' is not of the form NAME=VALUE");
      String name = word.substring(0, equals);
      // Until the constants are known, an index cannot be checked against its array's length.
      EntryParameter parameter = arguments.parameterOf(name);
      if (!wanted.test(parameter)) continue;
      Place place = arguments.placeOf(name);
      if (arguments.values.containsKey(place)) throw Failure.usage("is given twice").at(name);
      try {
        arguments.values.put(place, arguments.value(word.substring(equals + 1), parameter));
      } catch (Failure e) {
        throw e.at(name);
      } catch (IllegalArgumentException e) {
        throw Failure.usage(String.valueOf(e.getMessage())).at(name);
      }
    }
    return arguments;
  }

  private EntryParameter parameterOf(String name) {
    Matcher indexed = INDEXED.matcher(name);
    return parameters.named(indexed.matches() ? indexed.group(1) : name);
  }

  private Place placeOf(String name) {
    Matcher indexed = INDEXED.matcher(name);
    EntryParameter parameter = parameterOf(name);
    int count =
        parameter instanceof EntryParameter.Resource resource ? resource.binding().count() : 1;
    int index = indexed.matches() ? Integer.parseInt(indexed.group(2)) : 0;
    if (count != 1 && !indexed.matches()) {
      throw Failure.usage("is a table or an array of descriptors: name each, as in " + name + "[0]")
          .at(name);
    }
    if (count != 0 && index >= count) {
      throw Failure.usage("the last index is " + (count - 1)).at(name);
    }
    return new Place(parameters.all().indexOf(parameter), index);
  }

  private HostValue value(String text, EntryParameter parameter) {
    if (!text.startsWith(SAME)) return ValueReader.read(text, parameter);
    String other = text.substring(SAME.length());
    HostValue.Memory shared = memory(other);
    if (parameter.type() instanceof DataType.Image) return shared;
    Data data = Data.raw(parameter.type(), shared.data().bytes().array());
    return new HostValue.Plain(data, shared.dimensions(), Optional.empty());
  }

  NamedParameters parameters() {
    return parameters;
  }

  /** The value of a parameter, or those of an array of descriptors up to its first gap. */
  List<HostValue> valuesOf(EntryParameter parameter) {
    List<HostValue> found = new ArrayList<>();
    int position = parameters.all().indexOf(parameter);
    for (HostValue next; (next = values.get(new Place(position, found.size()))) != null; ) {
      found.add(next);
    }
    return found;
  }

  Optional<Data> dataOf(EntryParameter parameter) {
    return valuesOf(parameter).stream().findFirst().map(value -> ((HostValue.Memory) value).data());
  }

  List<HostValue> all() {
    return List.copyOf(values.values());
  }

  /** The memory that a name has been given. */
  HostValue.Memory memory(String name) {
    return switch (values.get(placeOf(name))) {
      case HostValue.Memory memory -> memory;
      case HostValue.Sampler sampler -> throw Failure.usage("a sampler has no contents").at(name);
      case null -> throw Failure.usage("has been given no value").at(name);
    };
  }
}
