name: The Leisurely Stroll
uuid: e9426004-634d-49e7-b0b8-6abae1d33dbf
source: USACO October 2009
limits:
  memory: 512
