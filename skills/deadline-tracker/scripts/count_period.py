"""Counts a period from a date. Reads one JSON object, and prints one."""

import calendar
import json
import sys
from datetime import date, timedelta

STEPS = {"none": 0, "forward": 1, "back": -1}
LONGEST = 36_500


def is_business_day(day, holidays):
    return day.weekday() < 5 and day not in holidays


def add_months(start, months):
    """A month after 31 January is the last day of February."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    last = calendar.monthrange(year, month + 1)[1]
    return date(year, month + 1, min(start.day, last))


def add_business_days(day, amount, holidays):
    step = timedelta(1 if amount > 0 else -1)
    for _ in range(abs(amount)):
        day += step
        while not is_business_day(day, holidays):
            day += step
    return day


def count(given):
    start = date.fromisoformat(given["start"])
    amount, unit = given["amount"], given["unit"]
    holidays = {date.fromisoformat(day) for day in given.get("holidays", [])}
    if type(amount) is not int or abs(amount) > LONGEST:
        raise ValueError(f"amount must be a whole number, up to {LONGEST}")

    if unit == "business_days":
        counted = add_business_days(start, amount, holidays)
    elif unit in ("days", "weeks"):
        counted = start + timedelta(amount * (7 if unit == "weeks" else 1))
    elif unit in ("months", "years"):
        counted = add_months(start, amount * (12 if unit == "years" else 1))
    else:
        raise ValueError("unit must be days, business_days, weeks, months or years")

    deadline, step = counted, STEPS[given.get("roll", "none")]
    while step and not is_business_day(deadline, holidays):
        deadline += timedelta(step)
    return {
        "date": deadline.isoformat(),
        "weekday": deadline.strftime("%A"),
        "is_business_day": is_business_day(deadline, holidays),
        "before_rolling": counted.isoformat(),
    }


try:
    print(json.dumps(count(json.load(sys.stdin))))
except (KeyError, TypeError, ValueError, OverflowError) as error:
    sys.exit(f"The input cannot be used: {error!r}")
