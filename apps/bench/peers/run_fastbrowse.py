"""Runs agent-labs-dev's fastbrowse through its documented `run_task`, at its defaults."""

from fastbrowse import run_task
from fastbrowse.models import Authorization
from fastbrowse.safety import ScopedSecrets
from serve import serve


async def attempt(job):
    origin = "/".join(job["start"].split("/")[:3])
    result = await run_task(
        job["text"],
        start=job["start"],
        cdp_url=job["cdp"],
        inputs=job.get("inputs"),
        secrets=ScopedSecrets(job["secrets"], origin) if job.get("secrets") else None,
        authorization=Authorization(irreversible_actions=job.get("authorize", False)),
    )
    failure = None if result.status == "complete" else f"{result.status}: {result.error}"
    return {"answer": result.answer, "failure": failure}


serve(attempt)
