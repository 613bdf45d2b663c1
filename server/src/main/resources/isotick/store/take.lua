-- Lends this node so many (ARGV[4]) batches of results that are due, for the length of a lease, and returns them. It
-- keeps those that it names (ARGV[5] on) for as long again.

local function lend(id)
  evenIfFull()
  redis.call('ZADD', key('due'), 'XX', now + leaseMs, id)
end

for at = 5, #ARGV do
  lend(ARGV[at])
end
local batches = {}
for _, id in ipairs(redis.call('ZRANGEBYSCORE', key('due'), '-inf', now, 'LIMIT', 0, ARGV[4])) do
  lend(id)
  local json = redis.call('HGET', key('results'), id)
  if json then
    table.insert(batches, json)
  else
    redis.call('ZREM', key('due'), id)
  end
end
return batches
