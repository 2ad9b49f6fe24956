import java.io.*;

public class Main {
    static int[][] to = new int[20001][2];
    static short[] trap = new short[20001];
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static int next() throws IOException { in.nextToken(); return (int) in.nval; }
    static long die(int v) {
        if (to[v][0] == 0) return 0;
        return trap[v] + Math.min(2 * die(to[v][1]), 2 * die(to[v][0]) + 1);
    }
    public static void main(String[] args) throws IOException {
        for (int n = next(); n != 0; n = next()) {
            for (int i = 0; i <= n; i++) to[i][0] = 0;
            for (int i = 1; i <= n; i++) {
                to[next()][next()] = i;
                trap[i] = (short) next();
            }
            System.out.println(die(to[0][1]));
        }
    }
}
