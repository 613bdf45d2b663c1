-- Renews this node's lease, with what it says of itself (ARGV[4]), the heartbeat's number (ARGV[5]), and a secret for
-- a store that has none (ARGV[6]). Returns the number of its last heartbeat, the secret, and what each live node says.

evenIfFull()
if tonumber(redis.call('HGET', key('beat'), 'last') or 0) < now - leaseMs then
  redis.call('HSET', key('beat'), 'since', now)
end
redis.call('HSET', key('beat'), 'last', now)
local previous = isAlive(node) and tonumber(redis.call('GET', key('beats:' .. node))) or 0
redis.call('SET', key('beats:' .. node), ARGV[5], 'PX', leaseMs)
redis.call('SET', key('node:' .. node), ARGV[4], 'PX', leaseMs)
redis.call('SADD', key('nodes'), node)
redis.call('SETNX', key('secret'), redis.call('GET', key('db:secret')) or ARGV[6])
keep('beat', 'nodes', 'held:' .. node, 'held:', 'sizes', 'bytes', 'recordings', 'results', 'due', 'secret')

local reply = { previous, redis.call('GET', key('secret')) }
for _, id in ipairs(redis.call('SMEMBERS', key('nodes'))) do
  local info = redis.call('GET', key('node:' .. id))
  if info then
    table.insert(reply, info)
  elseif redis.call('EXISTS', key('held:' .. id)) == 0 then
    redis.call('SREM', key('nodes'), id)
  end
end
return reply
