## What people may type. Commas part the alternatives, and every language's are understood.

# Words to pass over, without accents.
date-fillers = on the of st nd rd th until till next this
date-in-days = { $n ->
        [0] today
        [1] tomorrow, in 1 day
        [2] day after tomorrow, in 2 days, in two days, 2 days
        [7] week, a week, in a week, in 1 week, in one week, 1 week, in 7 days, 7 days
        [14] in two weeks, in 2 weeks, two weeks, 2 weeks, in 14 days, 14 days
        [21] in three weeks, in 3 weeks, three weeks, 3 weeks, in 21 days, 21 days
       *[other] in { $n } days, { $n } days
    }
date-weekday = { $n ->
        [1] Monday, Mon
        [2] Tuesday, Tue
        [3] Wednesday, Wed
        [4] Thursday, Thu
        [5] Friday, Fri
        [6] Saturday, Sat
       *[7] Sunday, Sun
    }
# A time zone, then names that it has besides its cities and its country.
zone-names =
    UTC GMT
    Europe/London UK, England, Scotland, Wales, Britain, Great Britain
    Europe/Berlin Germany, CET, CEST
    Europe/Amsterdam Holland
    Europe/Prague Czech Republic
    Europe/Kyiv Ukraine
    America/New_York NYC, Eastern, EST, EDT
    America/Chicago Central, CDT, Texas
    America/Denver Mountain, MDT
    America/Los_Angeles LA, Pacific, PST, PDT, California

## When it is not understood

refusal-unknown-zone = “{ $text }” is not a place that I know. Type a large city nearby, such as London, and pick from the list.
refusal-ambiguous-zone = “{ $text }” could be in more than one time zone, such as `{ $one }` or `{ $other }`. Type a city, and pick from the list.
refusal-zone-is-offset = “{ $text }” would go wrong when the clocks change. Type a city, such as London.
refusal-bad-date = “{ $text }” is not a date in the next { $days } days. Write one like { $example }, or pick from the list.
refusal-ambiguous-date = “{ $text }” could mean { $one } or { $other }. Write one of those.
