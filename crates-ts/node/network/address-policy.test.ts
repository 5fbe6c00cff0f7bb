import { expect, test } from 'vitest';
import { AddressPolicy, isPublicAddress } from './address-policy.ts';

// These are only ever compared as text: nothing here opens a socket.
test.each([
  '0.0.0.0', '10.1.2.3', '100.64.0.1', '127.9.9.9', '169.254.1.1', '172.31.0.1', '192.168.0.1', '198.18.0.1', '224.0.0.1',
  '255.255.255.255',
  '::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1',
])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['172.32.0.1', '100.128.0.1', '::ffff:172.32.0.1', '2a00::1'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test('of a mixed answer, only the public addresses are used', () => {
  expect(new AddressPolicy([], true).filter('a.test', 80, ['10.0.0.1', '172.32.0.1', '::1'])).toEqual(['172.32.0.1']);
});

test.each([
  ['A.test', 'a.test.', 81, true], ['a.test:80', 'a.test', 80, true], ['a.test:80', 'a.test', 81, false], ['a.test', 'b.a.test', 80, false],
  ['[0::1]:80', 'a.test', 80, true], ['::1', '::1', 80, true],
])('naming %s, %s at port %d is allowed: %s', (named, host, port, isAllowed) => {
  const attempt = expect(() => new AddressPolicy([named], true).filter(host, port, ['::1']));
  (isAllowed ? attempt.not : attempt).toThrow(/private, loopback or reserved/);
});

test.each(['', 'http://a.test', 'a.test/x', '*', 'a.test:99999'])('"%s" names no host', (text) => {
  expect(() => new AddressPolicy([text], true)).toThrow(/is not a host/);
});
