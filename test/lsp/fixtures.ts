import { skillText, SOUND_BODY } from '../support/examples.js';

export const SKILL = 'skills/tide-tables/SKILL.md';
export const HARBOURS = 'skills/tide-tables/references/harbours.md';
export const CONFIG = '.skillgauge.yaml';

/** A sound skill with these lines at the end of its body. */
export function skillWith(lines = '', header = '') {
  return skillText({ header, body: `${SOUND_BODY}\n\n${lines}`.trimEnd() });
}

export function otherSkill(name: string, description: string, body = SOUND_BODY) {
  return skillText({ header: `name: ${name}\ndescription: ${description}`, body });
}

export const LINK = 'For a minor port, read [the corrections](references/harbours.md).';
export const HARBOURS_TEXT = '# Harbours\n\nCorrections to the standard port.\n\n## Dover\n\nAdd 12 minutes.\n';
export const BUNDLED = { [SKILL]: skillWith(LINK), [HARBOURS]: HARBOURS_TEXT };
/** Its one fault, `wrong-case-path`, has a safe fix. */
export const MISCASED = { ...BUNDLED, [SKILL]: skillWith(LINK.replace('harbours', 'Harbours')) };

/** In the form of a GitHub token, and put together here so that no scanner takes this file for a leak. */
export const SECRET = ['ghp', 'R7kq2Vn9Xw4LmT8bZc5HyJ3dPf6GsA1eUo0N'].join('_');
