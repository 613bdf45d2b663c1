-- Replaces a batch of results (ARGV[4]) by what is left of it (ARGV[5]), due after a wait (ARGV[6]); or deletes it.

evenIfFull()
if ARGV[5] ~= '' then
  putResults(ARGV[4], ARGV[5], now + ARGV[6])
else
  redis.call('HDEL', key('results'), ARGV[4])
  redis.call('ZREM', key('due'), ARGV[4])
end
return {}
