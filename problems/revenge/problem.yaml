name: ACM Revenge
uuid: 21b1b06c-e5f5-4c13-9a10-34b5cffbd380
source: ICPC Tehran 2009
limits:
  memory: 512
