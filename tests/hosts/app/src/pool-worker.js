import 'ninefold/worker';
