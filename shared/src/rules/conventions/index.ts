import type { Rule } from '../rule.js';
import { allowedToolsDrift } from './audit/allowed-tools-drift.js';
import { discoveryOverlap } from './audit/discovery-overlap.js';
import { keywordsInBody } from './audit/keywords-in-body.js';
import { largeInlineBlock } from './audit/large-inline-block.js';
import { silentScriptFailure } from './audit/silent-script-failure.js';
import { undeclaredDependency } from './audit/undeclared-dependency.js';
import { unexplainedModel } from './audit/unexplained-model.js';
import { changelogMismatch } from './checklist/changelog-mismatch.js';
import { commandNotInstalled } from './checklist/command-not-installed.js';
import { inconsistentEndpoint } from './checklist/inconsistent-endpoint.js';
import { inlineScript } from './checklist/inline-script.js';
import { missingErrorTable } from './checklist/missing-error-table.js';
import { missingHouseField } from './checklist/missing-house-field.js';
import { missingReferencesSection } from './checklist/missing-references-section.js';
import { missingSpecification } from './checklist/missing-specification.js';
import { missingTroubleshootingTable } from './checklist/missing-troubleshooting-table.js';
import { noOpeningParagraph } from './checklist/no-opening-paragraph.js';
import { nonstandardExitCode } from './checklist/nonstandard-exit-code.js';
import { nonstandardVersion } from './checklist/nonstandard-version.js';
import { overLineBudget } from './checklist/over-line-budget.js';
import { shellcheckWarning } from './checklist/shellcheck-warning.js';
import { signalPhraseLength } from './checklist/signal-phrase-length.js';
import { staleFileList } from './checklist/stale-file-list.js';
import { ungatedPrivilege } from './checklist/ungated-privilege.js';
import { unmappedTests } from './checklist/unmapped-tests.js';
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
  allowedToolsDrift,
  discoveryOverlap,
  keywordsInBody,
  largeInlineBlock,
  silentScriptFailure,
  undeclaredDependency,
  unexplainedModel,
  changelogMismatch,
  commandNotInstalled,
  inconsistentEndpoint,
  inlineScript,
  missingErrorTable,
  missingHouseField,
  missingReferencesSection,
  missingSpecification,
  missingTroubleshootingTable,
  noOpeningParagraph,
  nonstandardExitCode,
  nonstandardVersion,
  overLineBudget,
  shellcheckWarning,
  signalPhraseLength,
  staleFileList,
  ungatedPrivilege,
  unmappedTests,
];
