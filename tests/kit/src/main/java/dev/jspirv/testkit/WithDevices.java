package dev.jspirv.testkit;

import dev.jspirv.testkit.internal.JqwikDevices;
import dev.jspirv.testkit.internal.JupiterDevices;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Supplies devices to the JUnit 5 tests and jqwik properties of a class, and closes them when each
 * test or property ends. A parameter of type {@link Trials} gets {@link Trials#everywhere()}, and
 * one of type {@link dev.jspirv.vulkan.Device} gets {@link dev.jspirv.vulkan.Device#auto()}.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(JupiterDevices.class)
@AddLifecycleHook(value = JqwikDevices.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
@SuppressWarnings("exports") // Only the test engines look at the two hooks.
public @interface WithDevices {}
