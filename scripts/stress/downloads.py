"""Players download their journal all at once, while another campaign's phone polls."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from django.urls import reverse

from scripts.stress.rig import Rig, Row
from scripts.stress.staging import new_campaign
from scripts.visitor import Visitor

PLAYERS = 8
SECONDS_BETWEEN_POLLS = 0.05
SLOWEST_POLL_MS = 500


def run(rig: Rig) -> Iterator[Row]:
    read, other = new_campaign(), new_campaign()
    rig.install.output("advance", read.slug, "--days", str(rig.sizes.usual_days))
    download = reverse("player-journal", args=[read.parties.get().token, "download"])
    poll = f"{reverse('player-poll', args=[other.parties.get().token])}?revision={other.revision}"
    with rig.install.serving() as server, ThreadPoolExecutor(PLAYERS) as pool:
        for ending in ("pdf", "xlsx", "csv"):
            phone, path, times = Visitor(server.port), f"{download}?format={ending}", list[float]()
            # The first of each loads its libraries and templates.
            statuses = {phone.get(path).status, phone.get(poll).status}
            began = time.perf_counter()
            files = [pool.submit(Visitor(server.port).get, path) for _ in range(PLAYERS)]
            while not (times and all(file.done() for file in files)):
                time.sleep(SECONDS_BETWEEN_POLLS)
                start = time.perf_counter()
                statuses.add(phone.get(poll).status)
                times.append(1000 * (time.perf_counter() - start))
            statuses |= {file.result().status for file in files}
            yield Row(
                f"{PLAYERS} players download {rig.sizes.usual_days:,} days as {ending.upper()} at once",
                f"all have it in {time.perf_counter() - began:.1f} s; another campaign's poll takes "
                f"{median(times):.0f} ms, at worst {max(times):.0f} ms",
                statuses <= {200, 204} and max(times) <= SLOWEST_POLL_MS,
            )
