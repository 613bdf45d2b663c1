package dev.isotick.internal.build;

import java.lang.reflect.Field;

/** Reaches the private fields of TeaVM, for the few things that it has no setting for. */
final class TeaVMFields {
    private TeaVMFields() {}

    static Object get(Class<?> declarer, Object owner, String name) {
        try {
            return field(declarer, name).get(owner);
        } catch (ReflectiveOperationException e) {
            throw otherVersion(e);
        }
    }

    static void set(Class<?> declarer, Object owner, String name, Object value) {
        try {
            field(declarer, name).set(owner, value);
        } catch (ReflectiveOperationException e) {
            throw otherVersion(e);
        }
    }

    private static Field field(Class<?> declarer, String name) throws NoSuchFieldException {
        Field field = declarer.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static IllegalStateException otherVersion(Exception cause) {
        return new IllegalStateException("this TeaVM is not the version that Isotick was built for", cause);
    }
}
