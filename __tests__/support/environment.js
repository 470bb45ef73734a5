import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** In Jest's sandbox each use of a global is a slow call, which makes the search thirty times slower. */
export default class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    vm.runInContext('const { Math, Number } = globalThis;', this.context);
  }
}
