import { posix } from 'node:path';
import { PORTABLE, PORTABLE_SKILL_BYTES } from '../../plugins/formats.js';
import { declared } from '../../plugins/plugin.js';
import type { Shipment } from '../../plugins/shipping.js';
import { grouped } from '../../text/wording.js';
import { alters, doubts, drops, type Trouble } from './troubles.js';

/** What keeps a host from loading a skill as part of the plugin that it lies in. */
export function shippingTrouble({ plugin, isFound, refusal, steps }: Shipment, size: number): Trouble | undefined {
  if (refusal) {
    const reason = `It refuses the plugin's ${posix.basename(refusal.file)}. ${refusal.problem}`;
    return drops('plugin', reason);
  }
  if (isFound)
    return plugin.format === PORTABLE && size > PORTABLE_SKILL_BYTES
      ? alters('plugin-size', `cut the skill at ${grouped(PORTABLE_SKILL_BYTES)} bytes`)
      : undefined;
  if (plugin.isBorrowed && steps[0] === 'skills' && declared(plugin, 'skills').length > 0)
    return doubts(
      'plugin',
      'Whether it still reads skills/ when the manifest lists other folders depends on its version.',
    );
  return drops('plugin', 'The plugin does not include this skill.');
}
