package forkwalk;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs each wanted copy in this one warm JVM, with classes of its own. batch.h has the protocol.
 */
public final class Runner {
    private Runner() {}

    /** Stands for System.exit in the copies. */
    public static void exit(int status) { throw new Error("exit " + status); }

    /**
     * Ends a copy whose `while` loops go round far more often than its input can explain, so that
     * an endless one costs no restart. Each copy loads this class afresh.
     */
    public static final class Laps {
        private static final long MOST = Long.getLong("forkwalk.laps"), START = System.nanoTime();
        private static long done;

        private Laps() {}

        public static boolean count() {
            /* The clock spares a loop that only fills a large array. */
            if (++done > MOST && done % 4096 == 0 && System.nanoTime() - START > 10000000) exit(1);
            return false;
        }
    }

    /** Stands for Java 25's IO, which would keep one copy's input for the next. */
    public static final class Lines {
        private static final BufferedReader IN =
            new BufferedReader(new InputStreamReader(System.in));

        private Lines() {}

        public static String readln(String prompt) {
            System.out.print(prompt);
            return readln();
        }

        public static String readln() {
            try {
                return IN.readLine();
            } catch (IOException thrown) {
                throw new IOError(thrown);
            }
        }
    }

    /** Since Java 25, main need not be static, and need take no arguments. */
    private static void callMain(Class<?> owner) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException thrown) {
            main = owner.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            final Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        if (main.getParameterCount() == 0) main.invoke(instance);
        else main.invoke(instance, (Object) new String[0]);
    }

    private static long cpuMilliseconds() {
        return ProcessHandle.current()
            .info()
            .totalCpuDuration()
            .map(time -> time.toMillis())
            .orElse(System.currentTimeMillis());
    }

    /**
     * A thread can't be stopped, so one that hangs ends this runner. A busy machine earns it more
     * time.
     */
    private static void awaitEnd(ThreadGroup group, long milliseconds) throws InterruptedException {
        final Thread[] alive = new Thread[1];
        final long start = System.nanoTime();
        for (long cpuLimit = 0; group.enumerate(alive) > 0;) {
            alive[0].join(milliseconds / 4 + 1);
            if (!alive[0].isAlive()) continue;
            if (cpuLimit == 0) cpuLimit = cpuMilliseconds() + milliseconds * 3 / 4;
            final long waited = (System.nanoTime() - start) / 1000000;
            if (waited > 2000 + 10 * milliseconds ||
                (waited > milliseconds && cpuMilliseconds() > cpuLimit))
                Runtime.getRuntime().halt(1);
        }
    }

    private static boolean run(String number, byte[] input, long milliseconds) throws Exception {
        final URL[] folder = {Runner.class.getProtectionDomain().getCodeSource().getLocation()};
        final String mainClass =
            Files.readString(Path.of(folder[0].toURI()).resolve("edit_" + number + ".main"));
        final AtomicBoolean endedWell = new AtomicBoolean(true);
        final ThreadGroup group = new ThreadGroup("copy") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                Throwable cause = thrown;
                while (cause.getCause() != null) cause = cause.getCause();
                final String said = String.valueOf(cause.getMessage());
                if (!said.startsWith("exit "))
                    System.err.println("Exception in thread \"main\" " + cause);
                /* As in a real JVM, another thread may die without changing the exit status. */
                if (said.startsWith("exit ") ? !said.equals("exit 0") : cause != thrown)
                    endedWell.set(false);
            }
        };
        final Runnable start = () -> {
            try {
                callMain(new URLClassLoader(folder, null).loadClass(mainClass));
            } catch (ReflectiveOperationException thrown) {
                throw new Error(thrown);
            }
        };
        System.setIn(new ByteArrayInputStream(input) {
            private int readsPastTheEnd;

            /* A common endless loop, and so it costs no restart. */
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                if (available() == 0 && ++readsPastTheEnd > 1000) exit(1);
                return super.read(bytes, offset, length);
            }
        });
        new Thread(group, start, "main").start();
        awaitEnd(group, milliseconds);
        return endedWell.get();
    }

    public static void main(String[] words) throws Exception {
        final String[] asked = System.getenv("FORKWALK_EDITS").split(" ");
        final FileInputStream in = new FileInputStream(FileDescriptor.in);
        final OutputStream out = new FileOutputStream(FileDescriptor.out);
        final byte[] input = in.readAllBytes();
        System.setProperty("forkwalk.laps", "" + (1000000 + (long)input.length * input.length));
        for (int i = 1; i < asked.length; i++) {
            final ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed));
            in.getChannel().position(0);
            final boolean endedWell = run(asked[i], input, Long.parseLong(asked[0]));
            printed.writeTo(out);
            out.write((endedWell ? "\f\13\f\13\n" : "\f\13\f\13\t").getBytes());
        }
    }
}
