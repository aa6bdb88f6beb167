// The classes by which a skill speaks of hosts, of what to do where one lacks something, and of money.
import { phrase } from '../phrase.js';
import { NUMBER } from './grammar.js';

export const HOST_NAME = phrase`claude code | codex | gemini cli | vs code | openclaw | cursor`;
export const AGENT = phrase`host~ | agent~ | assistant~ | client~`;
export const HOST = phrase`${AGENT} | platform~ | harness~ | runtime~ | environment~`;
export const AVAILABLE = phrase`available | unavailable | supported | unset | not set | is missing | (it | one | tool) exists`;
export const FALLBACK = phrase`fallback~ | fall~ back`;

export const MONEY = phrase`
  cost~ | fee~ | fines | price~ | pay~ | paid | tip | charge~ | refund~ | incur~ | budget | spend | spent | worth | deposit |
  discount | surcharge | dollar~ | cents | usd`;
/** What a price is given for. */
export const UNIT = phrase`
  minute | min | hour | hr | day | night | week | month | mo | year | yr | user | seat | person | head | piece | item | unit |
  kilo | kg | pound | mile | km | gb | tb | million | mtok | ${NUMBER}? (k | m)`;
/** What comes before an amount. */
export const ROUGHLY = phrase`
  under | over | above | below | about | around | nearest | than | least | most | minimum | maximum | up to | only | extra`;
