package dev.isotick.internal;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks what is public only so that another package of the engine can reach it. Games must not use it. */
@Documented
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Internal {}
