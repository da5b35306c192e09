package dev.jspirv.testkit.internal;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Supplies devices to JUnit Jupiter, whose store closes them with the test. */
public final class JupiterDevices implements ParameterResolver {
  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return Supplies.include(parameter.getParameter().getType());
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return context
        .getStore(ExtensionContext.Namespace.create(JupiterDevices.class))
        .getOrComputeIfAbsent(Supplies.class, key -> new Supplies(), Supplies.class)
        .get(parameter.getParameter().getType());
  }
}
