import java.io.*;
import java.util.*;

public class Main {
    static int[][] next;
    static int[] traps;

    static long need(int v) {
        if (next[v][0] == 0) {
            return 0;
        }
        long first = 2 * need(next[v][1]);
        long second = 2 * need(next[v][0]) + 1;
        return Math.min(first, second) + traps[v];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        while (n != 0) {
            next = new int[n + 1][2];
            traps = new int[n + 1];
            int root = 1;
            for (int i = 1; i <= n; i++) {
                StringTokenizer words = new StringTokenizer(in.readLine());
                int p = Integer.parseInt(words.nextToken());
                int f = Integer.parseInt(words.nextToken());
                traps[i] = Integer.parseInt(words.nextToken());
                if (p == 0) root = i;
                else next[p][f] = i;
            }
            System.out.println(need(root));
            n = Integer.parseInt(in.readLine().trim());
        }
    }
}
