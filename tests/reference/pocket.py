"""Pocket Life on a dictionary from square to cell."""

from collections import defaultdict
from dataclasses import dataclass, field
from types import SimpleNamespace

from tests.reference.common import COMPASS, drawn_heading, lives


@dataclass(eq=False)
class Cell:
    heading: int
    timer: int = 0
    pockets: list = field(default_factory=lambda: [None] * 8)
    immune: bool = False
    deployed: bool = False
    parent: "Cell | None" = None


class Pocket:
    def __init__(self, board, rules, seed=0):
        self.board, self.rules, self.seed = board, rules, seed
        self.generation = 0
        self.cells = {}

    def paint(self, square, heading=None):
        drawn = drawn_heading(self.seed, self.generation, square)
        self.cells.setdefault(square, Cell(drawn if heading is None else heading))

    def remove(self, square):
        """Take a cell off its square, which ends its bonds."""
        cell = self.cells.pop(square, None)
        for other in self.board.around(square) & self.cells.keys():
            if self.cells[other].parent is cell:
                self.cells[other].parent = None
        if cell:
            cell.parent = None
        return cell

    def visible_around(self, square):
        return self.board.around(square) & self.cells.keys()

    def ahead(self, square):
        return self.board.offset(square, *COMPASS[self.cells[square].heading])

    def is_left_out(self, neighbor, square):
        cell = self.cells[neighbor]
        if not (self.rules["neutral"] and cell.timer):
            return False
        return self.rules["neutral_for_everyone"] or (
            square in self.cells and cell.parent is self.cells[square]
        )

    def step(self):
        """Take one step, and return a log of all that happened in it."""
        log = SimpleNamespace()
        self.decide_life(log)
        self.generation += 1
        self.commit_life(log)
        self.propose(log)
        self.ingest(log)
        self.release(log)
        return log

    def decide_life(self, log):
        log.left_out, log.counts, log.verdicts = {}, {}, {}
        for square in self.board.squares():
            neighbors = self.visible_around(square)
            log.left_out[square] = {neighbor for neighbor in neighbors if self.is_left_out(neighbor, square)}
            log.counts[square] = len(neighbors - log.left_out[square])
            log.verdicts[square] = lives(self.rules["life"], square in self.cells, log.counts[square])

    def commit_life(self, log):
        immune = {square for square, cell in self.cells.items() if cell.immune and self.rules["immunity"]}
        log.saved = {square for square in immune if not log.verdicts[square]}
        for square, verdict in log.verdicts.items():
            if verdict:
                self.paint(square)
            elif square not in log.saved:
                self.remove(square)
        everyone = list(self.cells.values())
        for cell in everyone:
            cell.timer = max(0, cell.timer - 1)
            cell.immune = cell.deployed = False
            everyone.extend(filter(None, cell.pockets))
        log.lived = set(self.cells)

    def propose(self, log):
        neighbors = {square: self.visible_around(square) for square in self.cells}
        log.wishes = {square: min(around) for square, around in neighbors.items() if len(around) == 1}
        log.proposals = {
            square: host for square, host in log.wishes.items() if log.wishes.get(host) != square
        }

    def ingest(self, log):
        log.intake = defaultdict(list)
        for square in set(log.proposals.values()):
            host = self.cells[square]
            for turn in range(8):
                proposer = self.board.offset(square, *COMPASS[(host.heading + turn) % 8])
                if log.proposals.get(proposer) == square and None in host.pockets:
                    pocket = host.pockets.index(None)
                    host.pockets[pocket] = self.remove(proposer)
                    log.intake[square].append((proposer, pocket))
        log.ingested = set(self.cells)

    def release(self, log):
        log.ready, log.claims, log.released = {}, defaultdict(list), {}
        for square, host in self.cells.items():
            fresh = [pocket for _, pocket in log.intake[square]]
            ready = [pocket for pocket in range(8) if host.pockets[pocket] and pocket not in fresh]
            if ready:
                log.ready[square] = ready[0]
                if self.ahead(square) and self.ahead(square) not in self.cells:
                    log.claims[self.ahead(square)].append(square)
        for target, claimants in log.claims.items():
            if len(claimants) == 1:
                host, pocket = self.cells[claimants[0]], log.ready[claimants[0]]
                child, host.pockets[pocket] = host.pockets[pocket], None
                child.timer, child.deployed, child.parent = self.rules["neutral_turns"], True, host
                host.immune = True
                self.cells[target] = child
                log.released[claimants[0]] = target
