import type { Rule } from '../rule.js';
import { fewCodeBlocks } from './metrics/few-code-blocks.js';
import { genericTrigger } from './metrics/generic-trigger.js';
import { genericWorkflow } from './metrics/generic-workflow.js';
import { missingMustRules } from './metrics/missing-must-rules.js';
import { missingRequiredPart } from './metrics/missing-required-part.js';
import { missingTriggers } from './metrics/missing-triggers.js';
import { noConversationalTrigger } from './metrics/no-conversational-trigger.js';
import { noExamplePair } from './metrics/no-example-pair.js';
import { shallowBody } from './metrics/shallow-body.js';
import { stubPhrase } from './metrics/stub-phrase.js';
import { stubSize } from './metrics/stub-size.js';
import { triggerCount } from './metrics/trigger-count.js';
import { unmetDomainRequirement } from './metrics/unmet-domain-requirement.js';
import { untestableConstraint } from './metrics/untestable-constraint.js';
import { weakCodeBlock } from './metrics/weak-code-block.js';

export const CONVENTIONS_RULES: readonly Rule[] = [
  fewCodeBlocks,
  genericTrigger,
  genericWorkflow,
  missingMustRules,
  missingRequiredPart,
  missingTriggers,
  noConversationalTrigger,
  noExamplePair,
  shallowBody,
  stubPhrase,
  stubSize,
  triggerCount,
  unmetDomainRequirement,
  untestableConstraint,
  weakCodeBlock,
];
