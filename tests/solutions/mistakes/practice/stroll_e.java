import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int p = in.nextInt();
        int[] parent = new int[p + 1];
        boolean[] hasPasture = new boolean[p + 1];
        for (int i = 0; i < p - 1; i++) {
            int c = in.nextInt(), a = in.nextInt(), b = in.nextInt();
            if (a != 0) parent[a] = c;
            if (b != 0) parent[b] = c;
            if (a == 0 || b == 0) hasPasture[c] = true;
        }
        int best = 0;
        for (int v = 1; v < p; v++) {
            if (!hasPasture[v]) continue;
            int steps = 1, at = v;
            while (at != 1) {
                at = parent[at];
                steps++;
            }
            best = Math.max(best, steps);
        }
        System.out.println(best);
    }
}
