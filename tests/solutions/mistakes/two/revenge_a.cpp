#include <cstring>
#include <iostream>
using namespace std;

const int MAXN = 20005;
int freeChild[MAXN], blockedChild[MAXN], trap[MAXN];

long long hunters(int room) {
    if (freeChild[room] == 0) return 0;
    long long viaFree = 2 * hunters(freeChild[room]);
    long long viaBlocked = 2 * hunters(blockedChild[room]) + 1;
    return trap[room] + min(viaFree, viaBlocked);
}

int main() {
    int n;
    while (cin >> n && n != 0) {
        memset(freeChild, 0, sizeof(freeChild));
        int entrance = 1;
        for (int i = 1; i <= n; i++) {
            int p, f;
            cin >> p >> f >> trap[i];
            if (p == 0) entrance = i;
            else if (f == 1) freeChild[p] = i;
            else blockedChild[p] = i;
        }
        cout << hunters(entrance) << endl;
    }
    return 0;
}
