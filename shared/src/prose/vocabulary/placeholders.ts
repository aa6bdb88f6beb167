// The classes by which text stands in for other text.
import { phrase } from '../phrase.js';

export const WRITE_UP = phrase`add | write | describe | explain | fill | finish | complete | document | list`;
/** What a blank opens with. */
export const INVITE = phrase`insert | add | describe | fill in | your`;
/** What scaffolds and starter kits leave behind. */
export const STARTER_TEXT = phrase`
  lorem ipsum dolor | replace with a? description of the skill | insert instructions below |
  replace this (text | section)? with your own? (instructions | description | content) |
  (description | instructions) (goes | go) here`;

export const STAND_IN = phrase`
  stand-in | placeholder | dummy | fake | made-up | fictional | fictitious | invented | generic | neutral | anonymous`;
export const REDACT = phrase`
  redact~ | mask~ | scrub~ | anonymise~ | anonymize~ | sanitise~ | sanitize~ | obfuscate~ | disguise~`;
export const SWAP = phrase`replace~ | substitute~ | swap~ | rewrite~ | change~ | turn~ | normalise~ | normalize~`;
