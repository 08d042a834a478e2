"""Runs browser-use with the settings that make it fastest: no pictures, no judge, short replies, many actions a step."""

import json

from browser_use import Agent, Browser, ChatOpenAI
from serve import serve


async def attempt(job):
    env = job["env"]
    model = ChatOpenAI(
        model=env["FASTBROWSE_LLM_MODEL"],
        base_url=env["FASTBROWSE_LLM_BASE_URL"],
        api_key=env["FASTBROWSE_LLM_API_KEY"],
        # The stand-in refuses a strict schema that any one provider would, so the schema goes in the prompt.
        dont_force_structured_output=True,
        add_schema_to_system_prompt=True,
        max_retries=0,
    )
    browser = Browser(
        cdp_url=job["cdp"],
        highlight_elements=False,
        minimum_wait_page_load_time=0,
        wait_for_network_idle_page_load_time=0,
        wait_between_actions=0,
    )
    inputs = f" Use these values: {json.dumps(job['inputs'])}" if job.get("inputs") else ""
    agent = Agent(
        task=job["text"] + inputs,
        llm=model,
        browser=browser,
        sensitive_data=job.get("secrets"),
        initial_actions=[{"navigate": {"url": job["start"], "new_tab": False}}],
        flash_mode=True,
        use_vision=False,
        use_judge=False,
        max_actions_per_step=20,
        max_failures=2,
    )
    history = await agent.run(max_steps=16)
    failure = None if history.is_successful() else f"not done: {[error for error in history.errors() if error][-1:]}"
    return {"answer": history.final_result(), "failure": failure}


serve(attempt)
