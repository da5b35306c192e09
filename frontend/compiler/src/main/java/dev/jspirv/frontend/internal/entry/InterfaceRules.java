package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.entry.InterfaceRecord.Mark;
import dev.jspirv.frontend.internal.entry.InterfaceRecord.Part;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.Type;
import java.util.List;
import java.util.Optional;

/** What can be an attribute, a varying and a colour. Each refusal is at the line of its record. */
final class InterfaceRules {
  private static final Type FLOAT4 = Type.vector(Type.F32, 4);

  private final RefusalLog refusals;
  private final Site shader;
  private boolean holds = true;

  private InterfaceRules(RefusalLog refusals, MethodInfo shader) {
    this.refusals = refusals;
    this.shader = Site.declaring(shader);
  }

  static boolean acceptAttributes(
      InterfaceRecord attributes, MethodInfo shader, RefusalLog refusals) {
    InterfaceRules rules = new InterfaceRules(refusals, shader);
    for (Part part : attributes.parts()) {
      if (part.isPlain()) continue;
      rules.refuse(
          part,
          new Unsupported(
              "the attribute " + part.name() + " cannot be of type " + part.javaType(),
              Remedy.ATTRIBUTE_TYPE));
    }
    return rules.holds;
  }

  /** Both stages pass the vertex shader, so that they give one refusal between them. */
  static boolean acceptVaryings(InterfaceRecord varyings, MethodInfo shader, RefusalLog refusals) {
    InterfaceRules rules = new InterfaceRules(refusals, shader);
    if (varyings.marked(Mark.POSITION).isEmpty()) {
      rules.refuse(
          varyings.parts().getFirst(),
          new Unsupported(
              "the result of a vertex shader has no @Position, which says where the vertex is",
              Remedy.NO_POSITION));
    }
    rules.requireOne(varyings, Mark.POSITION, FLOAT4, "Float4");
    rules.requireOne(varyings, Mark.POINT_SIZE, Type.F32, "float");
    for (Part part : varyings.parts()) {
      if (part.is(Mark.DEPTH)) rules.misplaced(part, Mark.DEPTH, "a varying");
      if (part.is(Mark.POSITION) || part.is(Mark.POINT_SIZE) || part.is(Mark.DEPTH)) continue;
      if (part.component().bits() > Integer.SIZE) {
        rules.refuse(
            part,
            new Unsupported(
                "the varying "
                    + part.name()
                    + " cannot be of type "
                    + part.javaType()
                    + ", which has 64 bits",
                Remedy.WIDE_VARYING));
      } else if (!part.component().isFloat() && !part.is(Mark.FLAT)) {
        rules.refuse(
            part,
            new Unsupported(
                "the varying "
                    + part.name()
                    + " is of type "
                    + part.javaType()
                    + ", which cannot be blended between vertices, and is not @Flat",
                Remedy.NOT_FLAT));
      }
    }
    return rules.holds;
  }

  static boolean acceptColors(InterfaceRecord colors, MethodInfo shader, RefusalLog refusals) {
    InterfaceRules rules = new InterfaceRules(refusals, shader);
    rules.requireOne(colors, Mark.DEPTH, Type.F32, "float");
    for (Part part : colors.parts()) {
      part.marks().stream()
          .filter(mark -> mark != Mark.DEPTH)
          .findFirst()
          .ifPresent(mark -> rules.misplaced(part, mark, "a fragment shader's result"));
      if (part.isPlain() || part.is(Mark.DEPTH)) continue;
      rules.refuse(
          part,
          new Unsupported(
              "a colour cannot be of type " + part.javaType() + ", as " + part.name() + " is",
              Remedy.COLOR_TYPE));
    }
    return rules.holds;
  }

  static void refuseResult(MethodInfo shader, Unsupported cause, RefusalLog refusals) {
    refusals.add(
        Site.declaring(shader), new Unsupported("the result: " + cause.problem(), cause.remedy()));
  }

  private void requireOne(InterfaceRecord record, Mark mark, Type type, String javaType) {
    List<Part> marked = record.marked(mark);
    Optional<Part> wrong =
        marked.stream().filter(part -> !part.shape().type().equals(type)).findFirst();
    if (wrong.isPresent()) {
      refuse(
          wrong.get(),
          new Unsupported(
              mark
                  + " needs a "
                  + javaType
                  + ", and "
                  + wrong.get().name()
                  + " is of type "
                  + wrong.get().javaType(),
              Remedy.BUILT_IN_TYPE));
    } else if (marked.size() > 1) {
      refuse(
          marked.get(1),
          new Unsupported(
              marked.get(1).name() + " is a second " + mark + ", after " + marked.get(0).name(),
              Remedy.SECOND_BUILT_IN));
    }
  }

  private void misplaced(Part part, Mark mark, String place) {
    refuse(
        part,
        new Unsupported(
            part.name() + " is " + mark + ", which has no meaning in " + place,
            Remedy.MISPLACED_MARK));
  }

  private void refuse(Part part, Unsupported cause) {
    holds = false;
    refusals.add(
        part.declaration().orElse(shader),
        cause,
        part.declaration().isEmpty()
            ? List.of()
            : List.of(new RefusalLog.Note(shader, shader.method() + " uses this record")));
  }
}
