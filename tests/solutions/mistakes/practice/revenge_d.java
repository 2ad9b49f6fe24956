import java.io.*;
import java.util.*;

public class Main {
    static int[] open, shut, traps;

    static long dead(int v) {
        if (open[v] == 0) return 0;
        return traps[v] + Math.min(2 * dead(open[v]), 2 * dead(shut[v]) + 1);
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        while (true) {
            in.nextToken();
            int n = (int) in.nval;
            if (n == 0) break;
            open = new int[n + 1];
            shut = new int[n + 1];
            traps = new int[n + 1];
            for (int i = 1; i <= n; i++) {
                in.nextToken();
                int p = (int) in.nval;
                in.nextToken();
                if (in.nval == 1) open[p] = i;
                else shut[p] = i;
                in.nextToken();
                traps[i] = (int) in.nval;
            }
            System.out.println(dead(open[0]));
        }
    }
}
