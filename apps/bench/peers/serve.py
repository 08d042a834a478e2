"""Lets the harness hand tasks to a peer agent: one JSON line in, one JSON line out."""

import asyncio
import json
import os
import sys


def serve(attempt):
    replies = sys.stdout
    # What the peer prints must not mix with the replies.
    sys.stdout = sys.stderr

    async def answer_all():
        while line := await asyncio.to_thread(sys.stdin.readline):
            job = json.loads(line)
            os.environ.update(job["env"])
            try:
                outcome = await attempt(job)
            except Exception as error:
                outcome = {"failure": repr(error)}
            print(json.dumps({"id": job["id"], "result": outcome}), file=replies, flush=True)

    asyncio.run(answer_all())
