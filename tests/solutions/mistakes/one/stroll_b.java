import java.util.Scanner;

class Stroll {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int pastures = scanner.nextInt();
        int[] parent = new int[1001];
        for (int i = 1; i < pastures; i++) {
            int node = scanner.nextInt();
            int a = scanner.nextInt();
            int b = scanner.nextInt();
            parent[a] = node;
            parent[b] = node;
        }
        int answer = 0;
        for (int node = 1; node < pastures; node++) {
            int length = 1;
            int at = node;
            while (at != 1) {
                at = parent[at];
                length++;
            }
            answer = Math.max(answer, length);
        }
        System.out.println(answer);
    }
}
