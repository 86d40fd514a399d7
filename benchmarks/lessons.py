"""Each lesson's Run All, memory and slowest control: `python -m benchmarks.lessons [NUMBER...]`.

Each run is in a new kernel. Times are the kernel's CPU time, imports included, so that a busy machine
changes little; what the browser then takes to draw is not in them.
"""

import sys
from statistics import median

from tests.lessons.running import WRITTEN, read, run

RUNS = 3


def measure(notebook):
    reports = [run(notebook) for _ in range(RUNS)]
    run_all = median(report["imports"] + sum(cell["cpu"] for cell in report["cells"]) for report in reports)
    same_waits = zip(*(report["waits"] for report in reports), strict=True)
    waits = [(median(cpu for _, _, cpu in times), times[0][0]) for times in same_waits]
    return run_all, median(report["megabytes"] for report in reports), waits


def main(numbers):
    print("Targets: Run All under 20 s and 500 MB. A control answers within 0.3 s, or shows progress.\n")
    print("| Lesson | Run All | Memory | Median control | Slowest control |\n|--:|--:|--:|--:|:--|")
    for entry in WRITTEN:
        if not numbers or str(entry.number) in numbers:
            run_all, megabytes, waits = measure(read(entry))
            usual, (slowest, name) = median(wait for wait, _ in waits), max(waits)
            times = f"{run_all:.1f} s | {megabytes:.0f} MB | {usual:.2f} s | {slowest:.2f} s ({name})"
            print(f"| {entry.number} | {times} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
