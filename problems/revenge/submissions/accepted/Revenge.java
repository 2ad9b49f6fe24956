import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** ACM Revenge in O(N): the recurrence of revenge.c, over the rooms from the deepest level up. */
public class Revenge {
    private static final StreamTokenizer INPUT =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int next() throws IOException {
        INPUT.nextToken();
        return (int)INPUT.nval;
    }

    private static long solve(int rooms) throws IOException {
        final int[] free = new int[rooms + 1], blocked = new int[rooms + 1], order = new int[rooms];
        final long[] d = new long[rooms + 1];
        for (int room = 1; room <= rooms; room++) {
            final int parent = next();
            (next() == 1 ? free : blocked)[parent] = room;
            d[room] = next();
        }
        order[0] = free[0];
        for (int head = 0, tail = 1; head < tail; head++) {
            if (free[order[head]] == 0) continue;
            order[tail++] = free[order[head]];
            order[tail++] = blocked[order[head]];
        }
        for (int i = rooms - 1; i >= 0; i--) {
            final int room = order[i];
            if (free[room] != 0) d[room] += Math.min(2 * d[free[room]], 2 * d[blocked[room]] + 1);
        }
        return d[order[0]];
    }

    public static void main(String[] arguments) throws IOException {
        final StringBuilder output = new StringBuilder();
        for (int rooms = next(); rooms != 0; rooms = next())
            output.append(solve(rooms)).append('\n');
        System.out.print(output);
    }
}
