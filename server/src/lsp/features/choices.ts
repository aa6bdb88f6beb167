import { TEMPLATE_IDS, TEMPLATES } from '../../../../shared/src/authoring/templates.js';
import { hostLabel, HOSTS } from '../../../../shared/src/hosts/index.js';
import type { Choices } from '../../../../shared/src/protocol.js';
import { RUBRICS } from '../../../../shared/src/rubrics/index.js';

/** What a client's pickers offer. */
export function choices(): Choices {
  return {
    rubrics: Object.values(RUBRICS).map(({ id, origin, dimensions }) => ({
      id,
      label: id,
      detail: `After ${origin}: ${dimensions.map(({ shortName }) => shortName).join(', ')}`,
    })),
    hosts: HOSTS.map(({ id, version }) => ({ id, label: hostLabel(id), detail: version })),
    templates: TEMPLATE_IDS.map((id) => ({ id, label: id, detail: TEMPLATES[id].summary })),
  };
}
