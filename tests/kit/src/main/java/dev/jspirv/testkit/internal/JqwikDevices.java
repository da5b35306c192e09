package dev.jspirv.testkit.internal;

import java.util.Optional;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.Lifespan;
import net.jqwik.api.lifecycle.ParameterResolutionContext;
import net.jqwik.api.lifecycle.ResolveParameterHook;
import net.jqwik.api.lifecycle.Store;

/** Supplies devices to jqwik. All tries of a property share them, and its end closes them. */
public final class JqwikDevices implements ResolveParameterHook {
  @Override
  public Optional<ParameterSupplier> resolve(
      ParameterResolutionContext parameter, LifecycleContext context) {
    Class<?> type = parameter.parameter().getType();
    if (!Supplies.include(type)) return Optional.empty();
    Store<Closing> store = Store.getOrCreate(Closing.class, Lifespan.PROPERTY, Closing::new);
    return Optional.of(attempt -> store.get().supplies.get(type));
  }

  private static final class Closing implements Store.CloseOnReset {
    private final Supplies supplies = new Supplies();

    @Override
    public void close() {
      supplies.close();
    }
  }
}
