package dev.isotick.math;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a parameter as a {@linkplain Fix fixed-point number} or an {@link Angle}. The build then refuses a bare literal
 * for it, since {@code 1} would mean 1/65,536. A game may mark its own.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Fixed {}
