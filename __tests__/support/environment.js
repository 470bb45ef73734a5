import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** In Jest's sandbox each use of a global is a slow call, which makes the search and Ink many times slower. */
export default class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    vm.runInContext(
      'const { Array, Boolean, Map, Math, Number, Object, Set, String, Symbol } = globalThis;',
      this.context,
    );
  }
}
