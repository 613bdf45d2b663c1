package dev.isotick.internal.determinism;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A call, with what its receiver and each argument may be. A method reference's is at the place where it is written. */
record Call(
        Place place,
        int opcode,
        String owner,
        String name,
        String descriptor,
        Set<Thing> receivers,
        List<Set<Thing>> arguments) {
    boolean isVirtual() {
        return opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
    }

    boolean is(Pattern member) {
        return member.matcher(owner + "." + name).matches();
    }

    Type parameter(int index) {
        return Type.getArgumentTypes(descriptor)[index];
    }

    Call on(String otherOwner, Set<Thing> others) {
        return new Call(place, opcode, otherOwner, name, descriptor, others, arguments);
    }
}
