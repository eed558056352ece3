/** The catalogues that the element carries: its own, and those that a step's message draws on. */

export { default as board } from '../../locales/en/board.ftl';
export { default as chains } from '../../locales/en/chains.ftl';
export { default as rules } from '../../locales/en/rules.ftl';
export { default as steps } from '../../locales/en/steps.ftl';
export { default as techniques } from '../../locales/en/techniques.ftl';
export { default as terms } from '../../locales/en/terms.ftl';
export { default as variantSteps } from '../../locales/en/variant-steps.ftl';
export { default as variantTechniques } from '../../locales/en/variant-techniques.ftl';
