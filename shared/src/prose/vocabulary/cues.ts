// The words by which a sentence is weighed. Each list is written as alternatives between bars.

/** What a sentence does for its reader. */
export const CUE_PHRASES = {
  ban: "never|do not|don't|must not|mustn't|should not|shouldn't|avoid|forbidden|not allowed|under no",
  demand: 'must|always|is required|are required|mandatory|exactly|only|make sure',
  condition: 'if|unless|when|whenever|otherwise|depending on|depends on|in case|whether',
  reason:
    'because|since|otherwise|so|why|or else|cause|causes|breaks|will break|will fail|leads to|results in|or the|or it|' +
    'or you|to avoid|to prevent|prevents|would|means',
  alternative: 'instead|rather than|prefer|in favour of|in favor of|trade-off|trade-offs|tradeoff|tradeoffs',
  pitfall:
    "silently|gotcha|gotchas|pitfall|pitfalls|caveat|caveats|mistake|mistakes|anti-pattern|anti-patterns|red flags|trap|traps|deprecated|even if|even when|even though|does not|doesn't|will not|won't|cannot|can't|no longer|wrong",
  check: 'verify|verifies|validate|confirm|check|re-run|rerun|double-check|compare',
  failure:
    'error|errors|fail|fails|failed|failing|failure|failures|fallback|fall back|retry|troubleshooting|missing|not found|' +
    'times out|timeout|invalid|unavailable|edge case|edge cases|exits|common issues',
  stop: 'stop|abort|until|at most|give up|no more than|done when',
  ask: 'ask|approval|approves|confirmation|permission|wait for|with the user|tell the user|show the user',
  example: 'example|examples|e.g|for instance|sample',
  output: 'output|outputs|report|returns|prints|expected|deliverable|deliverables',
  latitude: 'consider|feel free|as needed|as appropriate|your judgment|your judgement|as you see fit|up to you',
} as const;

/** What takes up room and tells an agent nothing. */
export const FILLER_PHRASES = {
  praise:
    'comprehensive|powerful|robust|seamless|seamlessly|cutting-edge|state-of-the-art|world-class|best-in-class|versatile|' +
    'high-quality|production-ready|production-grade|industry-standard|enterprise-grade|effortlessly|extensive|' +
    'sophisticated|leverage|leverages|leveraging|wide range|best practices|expert-level|professional|advanced|efficient',
  'self-talk': 'this skill|this guide|this document provides',
  basics:
    'stands for|is a popular|is a widely|is a programming language|is a python|is a javascript|is a library|is a framework|' +
    'is a file format|is a tool|is an open-source|is an open source|in this tutorial|you will learn|as you know|hello world|' +
    'is the process of|is the practice of|is a technique|is a way to',
  platitude:
    'clean code|readable code|meaningful names|meaningful variable names|descriptive variable names|follow best practices|' +
    'handle errors gracefully|handle errors properly|proper error handling|test thoroughly|be thorough|be helpful|' +
    'it is important to|keep it simple|well-documented|do your best',
} as const;

export type Cue = keyof typeof CUE_PHRASES;
export type Filler = keyof typeof FILLER_PHRASES;
export const CUES = Object.keys(CUE_PHRASES) as Cue[];

export const FUNCTION_WORDS =
  "a|an|the|and|or|but|to|of|for|with|without|in|on|at|by|from|into|as|is|are|was|were|be|been|it|its|it's|this|that|these|" +
  'those|you|your|they|their|them|we|our|i|my|me|not|no|do|does|has|have|can|will|should|may|each|every|any|all|some|than|' +
  'then|which|what|who|how|where|there|before|after|about|over|up|out|more|other|also|such|via|per|one';

// Words that fit any skill, and the rubrics' own jargon: they name no subject.
export const EMPTY_WORDS =
  'thing|things|stuff|something|anything|everything|various|general|generic|related|misc|miscellaneous|etc|good|great|best|' +
  'useful|helpful|simple|basic|common|many|different|lots|kinds|help|helps|helping|helper|helpers|assist|assists|assistant|' +
  'assistance|handle|handles|handling|use|used|uses|using|work|works|working|deal|deals|provide|provides|support|supports|' +
  'need|needs|needed|necessary|appropriate|relevant|want|wants|asks|task|tasks|tool|tools|utility|utilities|skill|skills|' +
  'user|users|agent|description|trigger|triggers|keyword|keywords|expert|expertise|insight|insights|mindset|hard-won|' +
  'non-obvious|decision tree|decision trees|failure mode|failure modes|the hard way|learned|knowledge|progressive disclosure|' +
  'verification|validation|required|critical|important|warning|decision|workflow|step|steps|checklist|checkpoint|pattern|patterns';
