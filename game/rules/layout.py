"""The shape of the pyramid. Its slots are numbered from 0: apex first, each row left to right."""

ROWS = 7
PYRAMID_SIZE = 28

ROW_SLOTS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(ROWS))
ROW_OF = tuple(row for row, slots in enumerate(ROW_SLOTS) for _ in slots)
COLUMN_OF = tuple(slot - slots.start for slots in ROW_SLOTS for slot in slots)

# For each slot, the two slots that overlap it from the row below. The bottom row has none.
COVERING_SLOTS: tuple[tuple[int, ...], ...] = tuple(
    (slot + row + 1, slot + row + 2) if row < ROWS - 1 else () for slot, row in enumerate(ROW_OF)
)
