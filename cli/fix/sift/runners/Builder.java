package forkwalk;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * Compiles the runner and the copies. One error keeps javac from writing anything, so it goes again
 * without the copies that it blames, and by then it is warm and several times faster.
 */
public final class Builder {
    private Builder() {}

    public static void main(String[] runner) throws IOException {
        /* It goes on past an error, so that one try names every copy that does not compile. */
        final String flags = "-proc:none -encoding UTF-8 -nowarn -g:none -Xmaxerrs 9999 "
                             + "-XDshould-stop.ifError=FLOW -sourcepath . -d . " + runner[0];
        final List<String> words = new ArrayList<>(List.of(flags.split(" ")));
        words.addAll(Files.readAllLines(Path.of("copies")));
        while (true) {
            final ByteArrayOutputStream said = new ByteArrayOutputStream();
            final int status = ToolProvider.getSystemJavaCompiler().run(
                null, said, said, words.toArray(new String[0]));
            final String errors = said.toString();
            System.out.print(errors);
            if (status == 0 ||
                !words.removeIf(word -> word.startsWith("edit_") && errors.contains(word + ":")))
                System.exit(status);
        }
    }
}
