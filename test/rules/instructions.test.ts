import { block, describeVariants } from '../support/variants.js';

const GERMAN =
  'Die Tabelle ist für den Hafen und nicht für die Küste, wenn das Wasser mit der Flut steigt und der Wind von Westen kommt.';

describeVariants('contradictory-rules', {
  warning: [
    'Always name the port when answering.\nNever name the port when answering.',
    'Always round the depth.\nNever round the depth.',
    '- **ALWAYS** use `--utc`\n- Report the window\n- Do NOT use `--utc`.',
    'You must include the date in the report.\n\nYou must not include the date in the report.',
    "Include the date in the report.\n\nDon't include the date in the report, because it is noise.",
    'Depths must be rounded down.\n\nDepths must never be rounded down.',
    'Always round the depth.\nNever round it.',
    'Always use one decimal place.\nNever use one decimal place.',
    'Ask when they sail. Always add a margin.\nNever add a margin.',
    'If it is windy, always reef.\nIf it is windy, never reef.',
    'Always sort the ports before printing. Never sort them before printing.',
    '## Report\n\n### Rules\n\nAlways quote the table.\n\n### Layout\n\nNever quote the table.',
    '## Steps\n\n### Rounding\n\nAlways round to the metre.\n\n## Output\n\n### Format\n\nNever round to the metre.',
    '## Rounding\n\nAlways round to the metre.\n\n## Ferries\n\nNever round to the metre.',
    '# Tides\n\nAlways add a margin.\n\n## Ferries\n\nNever add a margin.',
    'Important: name the port.\n\nNever name the port.',
    'Use the metric table.\n\nAvoid using the metric table.',
    'Use metres, not feet.\n\nUse feet rather than metres.',
    '## Steps\n\nAlways quote the source table.\n\n## Style\n\nNever quote the source table.',
  ],
  silent: [
    'Always round after summing.\nNever round before summing.',
    'Always use `--utc`.\nNever use `--local`.',
    '## Drafts\n\nAlways show the watermark.\n\n## Final copies\n\nNever show the watermark.',
    '## Staging\n\nAlways seed the database.\n\n## Production\n\nNever seed the database.',
    'Always read the summary of the log.\nNever read it.',
    'Always round the depth.\nNever round it up.',
    'If it is windy, always reef.\nIf it is calm, never reef.',
    '## Report\n\n### Kayaks\n\nAlways add a margin.\n\n### Ferries\n\nNever add a margin.',
    '## Kayaks\n\n### Rules\n\nAlways add a margin.\n\n## Ferries\n\n### Rules\n\nNever add a margin.',
    'Never add a margin.\n\n## What\u00A0to\u00A0avoid\n\n- Always add a margin.',
    '## For kayaks\n\nAlways add a margin.\n\n## For ferries\n\nNever add a margin.',
    'If it is windy:\n\n- Always add a margin.\n\nIf it is calm:\n\n- Never add a margin.',
    '**Kayaks**\n\n- Always add a margin.\n\n**Ferries**\n\n- Never add a margin.',
    'Never add a margin.\n\n## Anti-patterns\n\n- Always add a margin.',
    'Never add a margin.\n\nBad: "Always add a margin."',
    `Never add a margin.\n\n${block('text', 'Always add a margin.')}`,
    'Always add a margin.\nNever add a margin twice.',
    'Always keep the depth > 2.\nNever keep the depth < 2.',
    "**Use when.** The boat is light.\n\n**Don't use when.** The boat is laden.",
    '**Always reef if**\n\n- it blows\n\n**Never reef if**\n\n- it is calm',
    '- **Use for.** Kayaks.\n- **Do not use for.** Ferries.',
    'Use the table in these cases.\n\n- Neaps\n\nDo not use the table in these cases.\n\n- Surges',
    '**Always include**\n\n- The port\n\n**Never include**\n\n- The price',
    'Report the following.\n\n- The port\n\nNever report the following.\n\n- The price',
  ],
});

describeVariants('repeated-instruction', {
  hint: [
    '## Steps\n\nNever round a depth up.\n\n## Style\n\nDo not round the depth up.\n\nNever round a depth up!',
    '1. Convert each time to the local zone.\n2. Report it.\n3. Convert each time to the local zone.',
  ],
  silent: [
    'Never round a depth up.\n\n## Checklist\n\n- Never round a depth up.',
    '## Dover\n\nConvert each time to the local zone.\n\n## Calais\n\nConvert each time to the local zone.',
    'If windy:\n\nConvert each time to the local zone.\n\nIf calm:\n\nConvert each time to the local zone.',
  ],
});

describeVariants('vague-warning', {
  hint: [
    'Be careful.',
    '- Use caution when editing the table.',
    '**Note:** handle errors appropriately.',
    'Time zones can be tricky.',
    'Watch out for edge cases.',
  ],
  silent: [
    'Be careful with time zones: tables are in UTC.',
    'Be careful with time zones. Tables are in UTC all year.',
    'Be careful not to round up.',
    'Pay special attention to the "Datum" column.',
    'Replace "be careful" with the failure.',
    `${GERMAN}\n\nBe careful.`,
  ],
});

describeVariants('ban-without-reason', {
  hint: ['Never round up.', 'Do **not** round up.', "- Don't round up\n- **NEVER** guess a depth"],
  silent: [
    'Never round up: the boat would ground.',
    'Never round up. The boat would ground.',
    'Do not round up; round down instead.',
    'Never launch without a forecast.',
    'Do not use this skill for rivers.',
  ],
});

describeVariants('endless-loop', {
  info: [
    'Keep polling the server indefinitely.',
    'If it fails, retry forever.',
    'Keep trying until it works.',
    '3. Fix the errors and repeat until all checks pass.',
    'Do not stop until the build is green.',
  ],
  silent: [
    'Retry until it succeeds. Stop after 3 attempts.',
    'Repeat until every row has been read.',
    'Never retry forever.',
    'The client will retry until it succeeds.',
  ],
});

describeVariants('steps-out-of-order', {
  info: [
    '1. Ask.\n2. Look.\n4. Report.',
    '1. Ask.\n2. Look.\n2. Report.',
    '## Step 1: Ask\n\n## Step 3: Report\n\n## Step 2: Look',
  ],
  silent: [
    '1. Ask.\n1. Look.\n1. Report.',
    '## Step 1: Ask\n\n## Step\u00A02: Look\n\n## Step 3: Report',
    '1. Ask.\n   1. Port.\n   2. Day.\n2. Look.\n   1. High.\n   2. Low.',
    '1. Ask.\n2. Look.\n\nThen:\n\n3. Report.',
    '1. Ask.\n\n   The port:\n- Dover\n\nand so on\n2. Look.\n\n3. Report.',
    '## Step 1\n\n## Step 2a\n\n## Step 2b\n\n## Step 3',
    '## Kayak\n\n### Step 1\n\n### Step 2\n\n## Ferry\n\n### Step 1\n\n### Step 2',
    '## Step 1\n\n### Step 1\n\n### Step 2\n\n## Step 2\n\n## Step 3',
  ],
});

describeVariants('missing-promised-section', {
  info: [
    'See the Troubleshooting section.',
    'See **Known ports** below.',
    'Follow the "Rounding rules" section below.',
    '1. Ask.\n2. If it is dry, skip to step 5.',
  ],
  silent: [
    'See **Known ports** below.\n\n## Ports that we know',
    'See the Margins section.\n\n**Margin:** half an hour.',
    'See the "Limits" section of the harbour guide.',
    'In `references/ports.md`, see the Dover section.',
    '1. Ask.\n2. If it is dry, go back to step 1.',
    'See the table below.',
  ],
});
