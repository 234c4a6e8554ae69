package nqueens;

import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists all that another program can compile against, outside {@code nqueens.internal}. */
final class PublicSignatures {
  private PublicSignatures() {}

  static List<String> all() {
    return ProgramClasses.ALL.stream()
        .filter(type -> !type.getName().startsWith("nqueens.internal."))
        .sorted(Comparator.comparing(JavaClass::getName))
        .<Class<?>>map(JavaClass::reflect)
        .filter(PublicSignatures::isReachable)
        .flatMap(PublicSignatures::of)
        .toList();
  }

  private static Stream<String> of(Class<?> type) {
    Stream<String> supertypes =
        Stream.concat(
                Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
            .filter(Objects::nonNull)
            .filter(parent -> parent != Object.class)
            .map(parent -> type.getName() + " is a " + parent.getTypeName());
    Stream<String> members =
        Stream.of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getFields())
            .<Member>flatMap(Stream::of)
            .filter(member -> !member.isSynthetic() && isVisible(member.getModifiers()))
            .map(PublicSignatures::text)
            .sorted();
    return Stream.of(Stream.of(type.toGenericString()), supertypes, members).flatMap(part -> part);
  }

  private static String text(Member member) {
    String signature =
        member instanceof Field field
            ? field.toGenericString()
            : ((Executable) member).toGenericString();
    return signature.replace(" synchronized ", " ");
  }

  private static boolean isReachable(Class<?> type) {
    return type == null
        || (isVisible(type.getModifiers()) && isReachable(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
