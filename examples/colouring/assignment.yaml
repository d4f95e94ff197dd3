name: colouring
title: Graph colouring
seed: 6120447781934025533

problems:
  colouring:
    groups:
      colourable:
        label: Colours the graph
        points: 3
        cases: graphs
        with: {sizes: [5, 6, 7, 8, 9, 10], colours: 3, solvable: true}
      impossible:
        label: Knows when it cannot
        points: 2
        cases: graphs
        with: {sizes: [6, 7, 8, 9], colours: 3, solvable: false}
